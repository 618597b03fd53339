<!-- @component "Play without a connection", with how far its download has got. -->
<script lang="ts">
  import { obstacle } from "../../device/files/files";
  import { MEGABYTES, offline } from "../../device/offline.svelte";
  import Switch from "../../ui/controls/Switch.svelte";

  const impossible = obstacle();
  let pressed = false;
  const fetched = $derived(`${Math.floor(offline.progress * MEGABYTES)} of ${MEGABYTES} MB`);
  const about = $derived.by(() => {
    const trouble = impossible || offline.trouble;
    if (trouble) return `${trouble} You can still play with a connection.`;
    if (offline.ready) return "Ready. Quincy plays on this device. Turning it off frees the room.";
    if (!offline.on) return `Keeps Quincy on this device. It fetches ${MEGABYTES} MB, once.`;
    if (offline.stage === "preparing") return "Fetched. Setting it up…";
    if (offline.stage === "interrupted") return `${fetched}. It goes on when the connection does.`;
    return `Fetching: ${fetched}. You can play meanwhile.`;
  });

  /** This switch is the last in Settings, so its bar may appear out of sight. */
  function reveal(bar: HTMLElement) {
    if (pressed) bar.scrollIntoView({ block: "nearest" });
  }
</script>

<div>
  <Switch
    label="Play without a connection"
    {about}
    on={offline.on}
    disabled={!!impossible}
    onchange={(on) => {
      pressed = true;
      offline.turn(on);
    }}
  />
  {#if offline.on && !offline.ready && !offline.trouble}
    <progress aria-label="Fetched so far" value={offline.progress} {@attach reveal}></progress>
  {/if}
</div>
