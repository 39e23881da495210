Armourer:
  img: systems/armour-array/icons/blacksmith.svg
  description: Sound work at list price. He will look at what you are wearing, and say nothing, at length.
  endless:
    - Kettle Helm
    - Arming Cap
    - Mail Coif
    - Gorget
    - Breastplate
    - Brigandine
    - Buff coat
    - Quilted Jack
    - Mail Hauberk
    - Padded Girdle
    - Plackart
    - Leather Bracers
    - Plate Gauntlets
    - Bronze Greaves
    - Mail Chausses
    - Buckler
    - Heater Shield
    - Shortsword
    - Sword
    - Spear
    - Flanged Mace
    - Battle Axe
    - Armourer's Tools
  counted:
    - Dyer's Apron
    - Great Helm
    - Proofed Cuirass
    - Fine Kettle Helm
    - Fine Breastplate
    - Fine Mail Hauberk
    - Hawk's Helm
    - Cloak of Moths
    - Saint's Mirror
    - Ox-Heart Girdle
    - Porter's Harness
    - Hare's Boots
    - Greatsword
    - Crossbow
Rag-and-Bone Stall:
  img: systems/armour-array/icons/wheelbarrow.svg
  description: One careful owner, and then several others. No questions and no refunds.
  endless: [Pot Lid, Roof Slate, Stovepipe, Doormat, Straw Leggings, Cudgel]
  counted:
    - Slotted Bucket
    - Stove Door: { ctc: 4 }
    - Boiler Apron
    - Vat Lid: { ctc: 6 }
    - Glazed Crock Helm
    - Boar-Tusk Cap: { ctc: 3 }
    - Boiled Leather Cuirass: { ctc: 6 }
    - Rib Vest: { ctc: 5 }
    - Mail Hauberk: { ctc: 4 }
    - Mail Sleeve: { ctc: 3 }
    - Odd Gauntlet: { ctc: 3 }
    - Falconer's Glove
    - Lone Sabaton: { ctc: 4 }
    - Dead Man's Boot
    - Wicker Targe: { ctc: 4 }
    - Sword: { ctc: 7 }
    - Red culottes
General Store:
  img: systems/armour-array/icons/shop.svg
  description: Everything for the road, and a little for afterwards.
  endless:
    - Rations
    - Waterskin
    - Torches
    - Lantern
    - Flask of Oil
    - Rope
    - Bandages
    - Arrows
    - Bolts
    - Dagger
    - Sling
    - Shortbow
    - Crowbar
    - Oilskin
  counted: [Healing Potion, Healing Potion, Healing Potion, Flask of Vitriol, Burning Oil]
