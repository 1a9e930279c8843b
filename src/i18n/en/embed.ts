/** What an embedded widget says of itself. */
export const embed = {
  'title.camp': 'Camp calculator',
  'title.supplies': 'Supply calculator',
  'title.forecast': 'Journey forecast',
  faulty: 'This widget is not set up right.',
  attribute: 'Attribute “{name}”',
  oneOf: 'Use {known}.',
  hexes: 'Use a number from {min} to {max}.',
  days: 'Use a whole number from {min} to {max}.',
  notRemembered: 'This browser cannot save your changes: they last until you leave the page.',
};
