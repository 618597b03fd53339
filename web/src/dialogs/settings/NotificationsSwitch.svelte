<script lang="ts">
  import { push } from "../../player/push.svelte";
  import Switch from "../../ui/controls/Switch.svelte";
  import { installer } from "../../ui/install.svelte";

  const about = $derived.by(() => {
    if (push.possible)
      return push.trouble || "When it is your turn in a slow game, or a friend challenges you.";
    if (installer.apple === "browser") return "On an iPhone or iPad, install the game first.";
    return isSecureContext
      ? "This browser has none."
      : "They need a secure address, one with https.";
  });
</script>

<Switch
  label="Notifications"
  {about}
  on={push.on || push.busy}
  disabled={!push.possible}
  onchange={(on) => (on ? push.turnOn() : push.turnOff())}
/>
