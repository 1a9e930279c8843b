/** Fields, dice and charts, in every widget. */
export const fields = {
  blank: 'Enter a number.',
  notNumber: 'That is not a number.',
  ambiguous: 'Is that {either} or {or}?',
  notWhole: 'Enter a whole number.',
  tooSmall: 'At least {min}.',
  tooLarge: 'At most {max}.',
  noText: 'Fill this in.',
  tooLong: 'At most {max} letters.',
  units: 'Units',
  face: 'From 1 to {sides}.',
  keep: 'Just {typed}? Press Enter, or a dot.',
  roll: 'Roll',
  rollRest: 'Roll the rest',
  rollAgain: 'Roll again',
  asTable: 'As a table',
  undo: 'Undo',
};
