# yaml-language-server: $schema=../../lib/schemas/party.json
name: The salt caravan
scoring: high-is-good
characters:
  - { name: Imene, intelligence: 16, wisdom: 12, charisma: 10, hp: 10, maxHp: 13, roles: [navigator] }
  - { name: Dagan, intelligence: 9, wisdom: 14, charisma: 11, hp: 15, maxHp: 21, roles: [hostler] }
  - { name: Suli, intelligence: 12, wisdom: 10, charisma: 15, hp: 8, maxHp: 8, roles: [forager, hostler] }
  - { name: Oren, intelligence: 11, wisdom: 13, charisma: 8, hp: 9, maxHp: 12, roles: [scout] }
animals: { camel: 8 }
stock: { rations: 56, feed: 504, water: 392 }
