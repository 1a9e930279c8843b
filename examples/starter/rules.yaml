# yaml-language-server: $schema=.schemas/rules.json
#
# House rules hold only what differs. Pages, calculators and sheets all follow, and the site marks each change.
# Weights are pounds and volumes are gallons. Remove the # before a block's lines to try it.

# supplies:
#   creatures:
#     mule: { food: 12 } # change a number
#     familiar: null # remove an entry
#     pony: # add one
#       name: { en: pony, fr: poney }
#       plural: { en: ponies, fr: poneys }
#       food: 8
#       water: 8
#       eats: feed
#       carries: 225

# camp:
#   recovery: { rounding: down }
