export const forecast = {};
