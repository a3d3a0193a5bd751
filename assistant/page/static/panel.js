// What the open game draws. games/plain.js fills this in, and games/KEY.js then replaces whichever parts it likes.

export const panel = {};
