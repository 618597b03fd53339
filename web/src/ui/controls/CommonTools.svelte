<!-- @component The end of every toolbar: Help, Sound and Fullscreen. -->
<script lang="ts">
  /* eslint-disable compat/compat, no-restricted-properties -- Fullscreen is offered only where it works */
  import { playSound, setSound } from "../../art/sound";
  import { me } from "../../player/guest.svelte";
  import { notices } from "../../player/notices.svelte";
  import { dialogs } from "../dialog/open.svelte";
  import IconButton from "./IconButton.svelte";

  let full = $state(!!document.fullscreenElement);

  function toggleSound(): void {
    const sound = !me.settings.sound;
    me.change({ sound });
    // Browsers start audio only from a tap, so this cannot wait for the setting to take effect.
    setSound(sound);
    playSound("peg");
  }

  function toggleFullscreen(): void {
    const change = full ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    change.catch(() => notices.warn("This browser would not change to or from full screen."));
  }
</script>

<svelte:document onfullscreenchange={() => (full = !!document.fullscreenElement)} />

<IconButton icon="help" label="Help" onclick={() => dialogs.open("help")} />
<IconButton
  icon={me.settings.sound ? "sound-on" : "sound-off"}
  label="Sound"
  aria-pressed={me.settings.sound}
  onclick={toggleSound}
/>
{#if document.fullscreenEnabled}
  <IconButton
    icon={full ? "exit-fullscreen" : "fullscreen"}
    label="Fullscreen"
    aria-pressed={full}
    onclick={toggleFullscreen}
  />
{/if}
