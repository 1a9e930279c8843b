# yaml-language-server: $schema=.schemas/party.json
#
# The calculators open with this party, so anyone who visits the site can read it.
# Delete the file to show the sample caravan instead.

name: The Lantern Company
scoring: high-is-good # or low-is-good, if 3 is the best score

characters: # each needs a name and intelligence
  - { name: Odile, intelligence: 15, wisdom: 11, charisma: 9, hp: 9, maxHp: 14, roles: [navigator] }
  - { name: Tamsin, intelligence: 10, wisdom: 14, charisma: 13, hp: 11, maxHp: 11, roles: [forager] }
  - { name: Joss, intelligence: 9, wisdom: 12, charisma: 10, hp: 12, maxHp: 18, roles: [hostler] }

animals: { mule: 2 }
stock: { rations: 84, feed: 280, water: 45 } # pounds, pounds and gallons
waterPerDay: 30 # gallons from a water source
