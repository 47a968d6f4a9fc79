import { accept } from "@tilecade/replay";
import { packLink } from "@tilecade/storage/link";
import { showShareLink } from "@tilecade/ui/share";
import { hrefOf } from "./route.ts";
import type { SetLevel } from "./sets/level-set.ts";

export function share(level: SetLevel, replay: string | undefined, replayName: string): Promise<void> {
  return showShareLink(
    (withReplay) => {
      const packed = packLink({ level: level.text(), replay: withReplay ? replay : undefined });
      return packed.ok ? accept(new URL(hrefOf("link", packed.value), location.href).href) : packed;
    },
    replay === undefined ? undefined : replayName,
  );
}
