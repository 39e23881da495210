folder: Valuables
type: gear
rare: true
entries:
  Bishop's Ring:
    img: systems/armour-array/icons/diamond-ring.svg
    description: It came off with soap, in the end.
    valuable: true
    stats: { bulk: 0, price: 40 }
  Christening Spoons:
    img: systems/armour-array/icons/spoon.svg
    description: Eleven, engraved for eleven different children.
    valuable: true
    stats: { bulk: 1, price: 25 }
  Altar Candlestick:
    img: systems/armour-array/icons/candle-holder.svg
    description: Solid silver, with a dent the shape of a verger.
    valuable: true
    stats: { bulk: 1, price: 60 }
  Jewelled Goblet:
    img: systems/armour-array/icons/jeweled-chalice.svg
    description: Holds a pint. Leaks where the rubies are.
    valuable: true
    stats: { bulk: 1, price: 150 }
  Bolt of Silk:
    img: systems/armour-array/icons/rolled-cloth.svg
    description: Stops nothing at all, and you will still be tempted to wear it.
    valuable: true
    stats: { bulk: 2, price: 180 }
  Bust of a Duke:
    img: systems/armour-array/icons/stone-bust.svg
    description: Nobody knows which duke. The nose is worth a helm by itself.
    valuable: true
    stats: { bulk: 3, price: 240 }
  Gilded Clock:
    img: systems/armour-array/icons/cuckoo-clock.svg
    description: Worth more than all you have on. Strikes the hour, wherever you are hiding.
    valuable: true
    stats: { bulk: 4, price: 500 }
