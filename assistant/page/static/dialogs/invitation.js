// The players' address, as a link and as a QR code.

import { h } from "../dom.js";
import { withToken } from "../live.js";
import { openDialog } from "./dialog.js";

export async function openInvitation() {
  const { address, shared } = await (await fetch(withToken("/invitation"))).json();
  openDialog("Players’ view", () =>
    h(
      "div.invitation",
      h("p", "A read-only screen in large type, without the GM’s secrets."),
      h("a", { href: address, target: "_blank", rel: "noreferrer" }, "Open it in a new tab"),
      shared
        ? h("img", { src: withToken("/invitation.svg"), alt: "QR code of the players’ address" })
        : h(
            "p.quiet",
            "For phones or a television on this network, start the server with ",
            h("code", "--host 0.0.0.0"),
            ".",
          ),
    ),
  );
}
