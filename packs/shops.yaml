# Restock draws from `list`, where fine and special pieces are rare. `drawn` is what a shop arrives with, until then.
Armourer:
  img: systems/armour-array/icons/blacksmith.svg
  description: Whatever came in this week, at a fair price. He will look at what you are wearing, and say nothing, at length.
  smith: true
  endless: [Shortsword, Sword, Spear, Flanged Mace, Battle Axe, Greatsword, Crossbow, Armourer's Tools]
  list:
    - Kettle Helm
    - Arming Cap
    - Mail Coif
    - Great Helm
    - Lobster-Tail Helm
    - Ceramic Face Mask
    - Gorget
    - Breastplate
    - Brigandine
    - Buff coat
    - Quilted Jack
    - Mail Hauberk
    - Porcelain Cuirass
    - Lacquered Lamellar
    - Proofed Cuirass
    - Heart Plate
    - Padded Girdle
    - Plackart
    - Dyer's Apron
    - Leather Bracers
    - Plate Gauntlets
    - Pauldrons
    - Jousting Arm
    - Bronze Greaves
    - Tassets
    - Mail Chausses
    - Winged Jackboots
    - Buckler
    - Heater Shield
    - Pavise
    - Katana
    - Halberd
    - Blunderbuss
    - Breaker's Maul
    - Poisoned Stiletto
    - Fine Kettle Helm
    - Fine Breastplate
    - Fine Buff Coat
    - Fine Mail Hauberk
    - Fine Bronze Greaves
    - Hawk's Helm
    - Cloak of Moths
    - Saint's Mirror
    - Hare's Boots
  drawn:
    - Arming Cap
    - Lobster-Tail Helm: { ctc: 9 }
    - Brigandine: { ctc: 10 }
    - Dyer's Apron: { ctc: 7 }
    - Leather Bracers
    - Tassets: { ctc: 6 }
    - Heater Shield: { ctc: 8 }
    - Fine Kettle Helm
Rag-and-Bone Stall:
  img: systems/armour-array/icons/wheelbarrow.svg
  description: One careful owner, and then several others. No questions and no refunds.
  endless: [Cudgel]
  list:
    - Pot Lid
    - Roof Slate
    - Stovepipe
    - Doormat
    - Slotted Bucket
    - Stove Door
    - Boiler Apron
    - Ploughshare Plate
    - Boiler
    - Mouldboards
    - Chapel Bell
    - Anvil's Skirt
    - Pump Barrels
    - Fireback
    - Vat Lid
    - Glazed Crock Helm
    - Boar-Tusk Cap
    - Boiled Leather Cuirass
    - Rib Vest
    - Mail Sleeve
    - Odd Gauntlet
    - Falconer's Glove
    - Lone Sabaton
    - Dead Man's Boot
    - Straw Leggings
    - Tile Shin Guards
    - Wicker Targe
    - Sword
    - Red culottes
    - Ox-Heart Girdle
    - Porter's Harness
  drawn:
    - Slotted Bucket
    - Stove Door: { ctc: 4 }
    - Vat Lid: { ctc: 6 }
    - Rib Vest: { ctc: 5 }
    - Mail Sleeve: { ctc: 3 }
    - Odd Gauntlet: { ctc: 3 }
    - Lone Sabaton: { ctc: 4 }
    - Sword: { ctc: 7 }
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
  counted: [Healing Potion, Healing Potion, Healing Potion]
  list: [Flask of Vitriol, Burning Oil]
  drawn: [Flask of Vitriol, Burning Oil]
