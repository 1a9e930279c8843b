/** What an embedded widget says of itself. Every embed downloads these: keep them few. */
export const embed = {
  'title.camp': 'Camp calculator',
  'title.supplies': 'Supply calculator',
  'title.forecast': 'Journey forecast',
  attribute: 'This widget’s “{name}” is not right. {reason}',
  oneOf: 'Use {known}.',
  range: 'Use a number from {min} to {max}.',
  notLoaded: 'Its reader could not be loaded.',
  notRemembered: 'This browser cannot save your changes: they last until you leave the page.',
};
