// The one modal dialog. Its content is drawn again whenever the table changes.

import { problem, report } from "../api.js";
import { h, patch } from "../dom.js";
import { onChange } from "../live.js";
import { small } from "../parts.js";

const dialog = document.getElementById("dialog");
let content = () => null;

export const isOpen = () => dialog.open;
export const closeDialog = () => dialog.close();

export function openDialog(title, body, { wide = false } = {}) {
  content = () => [
    h("header", h("h2", { id: "dialog-title" }, title), small("Close", closeDialog)),
    h("div.body", body()),
    h("p.problem", { role: "alert" }, problem.text),
  ];
  dialog.close();
  dialog.classList.toggle("wide", wide);
  dialog.replaceChildren(...content());
  dialog.querySelector(".body :is(input, select):not([data-given])")?.setAttribute("autofocus", "");
  dialog.showModal();
}

export function field(label, control, remark) {
  return h("div.field", h("label", { for: control.id }, label), control, remark && h("small.quiet", remark));
}

export const submit = (label) => h("div.finish", h("button.primary", label));

onChange(() => dialog.open && patch(dialog, content()));
dialog.addEventListener("close", () => {
  if (dialog.open) return;
  dialog.replaceChildren();
  report("");
});
