name: The Dawn Forge caravan
scoring: high-is-good # or low-is-good; required, because a guess would invert every chance
characters:
  - {
      name: Aldith,
      roles: [navigator],
      strength: 9,
      dexterity: 11,
      constitution: 10,
      intelligence: 15,
      wisdom: 12,
      charisma: 10,
      hp: 5,
      maxHp: 7,
    }
  - {
      name: Bérenger,
      roles: [scout],
      strength: 11,
      dexterity: 16,
      constitution: 12,
      intelligence: 10,
      wisdom: 13,
      charisma: 8,
      scoutBonus: 2,
      hp: 9,
      maxHp: 9,
    }
  - {
      name: Corvin,
      roles: [hostler],
      strength: 14,
      dexterity: 9,
      constitution: 13,
      intelligence: 8,
      wisdom: 11,
      charisma: 9,
      hp: 8,
      maxHp: 11,
    }
  - {
      name: Dagny,
      roles: [hostler],
      strength: 12,
      dexterity: 12,
      constitution: 14,
      intelligence: 9,
      wisdom: 10,
      charisma: 13,
      hp: 10,
      maxHp: 10,
    }
  - {
      name: Éloïse,
      roles: [forager],
      strength: 16,
      dexterity: 10,
      constitution: 13,
      intelligence: 13,
      wisdom: 9,
      charisma: 11,
      deedDie: d4,
      hp: 12,
      maxHp: 19,
    }
  - {
      name: Fenn,
      roles: [forager],
      strength: 8,
      dexterity: 13,
      constitution: 9,
      intelligence: 11,
      wisdom: 14,
      charisma: 16,
      hp: 6,
      maxHp: 6,
    }
  - {
      name: Gudrun,
      strength: 15,
      dexterity: 8,
      constitution: 16,
      intelligence: 10,
      wisdom: 10,
      charisma: 7,
      deedDie: d3,
      hp: 13,
      maxHp: 13,
    }
  - {
      name: Hamo,
      strength: 10,
      dexterity: 14,
      constitution: 8,
      intelligence: 12,
      wisdom: 7,
      charisma: 12,
      hp: 2,
      maxHp: 5,
    }
  - {
      name: Isaut,
      strength: 7,
      dexterity: 10,
      constitution: 9,
      intelligence: 17,
      wisdom: 12,
      charisma: 11,
      hp: 4,
      maxHp: 4,
    }
  - {
      name: Jory,
      strength: 11,
      dexterity: 11,
      constitution: 11,
      intelligence: 9,
      wisdom: 15,
      charisma: 14,
      hp: 7,
      maxHp: 8,
    }
animals: { mule: 8, familiar: 1 }
stock: { rations: 360, feed: 1040, water: 25 } # pounds, pounds, gallons
waterPerDay: 720 # gallons a day from the Jar of Steve
waterReserve: 25 # gallons always kept at hand
