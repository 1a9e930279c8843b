# yaml-language-server: $schema=../../lib/schemas/rules.json
supplies:
  creatures:
    # Everyone drinks double.
    person: { water: 4 }
    mule: { water: 24 }
    familiar: { water: 2 }
    camel:
      name: { en: camel, fr: chameau }
      plural: { en: camels, fr: chameaux }
      food: 9
      water: 5
      eats: feed
      carries: 480

travel:
  paces:
    forced-march:
      name: { en: Forced march, fr: Marche forcée }
      hexes: 2
      perception: -4
      navigation: -4
      canForage: false
      forage: 0
      sneak: false

camp:
  qualifiers:
    shaded:
      name: { en: Shaded, fr: Ombragé }
      sparesWater: 0.5
