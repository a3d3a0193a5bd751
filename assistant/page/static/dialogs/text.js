// Values as a line of text and back. The server checks them.

import { Refused } from "../api.js";

export function toText(value) {
  if (Array.isArray(value) && value.every((item) => typeof item !== "object" && !/[,[{]/.test(item)))
    return value.join(", ");
  return value !== null && typeof value === "object" ? JSON.stringify(value) : String(value ?? "");
}

export function fromText(text, { many = false, numeric = false, plain = false }) {
  if (!plain && /^[[{]/.test(text)) {
    try {
      return JSON.parse(text);
    } catch (error) {
      throw new Refused(`That is not valid JSON (${error.message}): correct it and try again.`);
    }
  }
  return many ? text.split(numeric ? /[\s,]+/ : /\s*,\s*/).filter(Boolean) : text;
}
