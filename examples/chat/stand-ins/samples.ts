/** A test number that no bank issues. */
export const CARD = "5555 5555 5555 4444";

/** It has the shape of an API key, and opens nothing. */
export const KEY = `sk-${btoa("made up for this example app").replaceAll("=", "")}`;
