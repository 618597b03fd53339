<!-- @component Find me a game, and the way to one's friends and clubs. -->
<script lang="ts">
  import { me } from "../../../player/guest.svelte";
  import { Stored } from "../../../player/stored";
  import Button from "../../../ui/controls/Button.svelte";
  import { doubleTap } from "../../../ui/doubleTap.svelte";
  import { router } from "../../../ui/router.svelte";
  import { seeking } from "./seeking.svelte";

  const NAME_OFFERED = new Stored("browser", "cribbage.nameOffered");

  const { onunnamed }: { onunnamed: () => void } = $props();

  function toggle(): void {
    doubleTap.guard();
    void seeking.turn(!seeking.on);
    if (!seeking.on || me.guest?.named || NAME_OFFERED.get()) return;
    NAME_OFFERED.set("yes");
    onunnamed();
  }
</script>

<div>
  <Button tone={seeking.on ? "cream" : "gold"} onclick={toggle}>
    {seeking.on ? "Stop looking" : "Find me a game"}
  </Button>
  <Button onclick={() => router.go("/friends")}>Friends</Button>
  <Button onclick={() => router.go("/clubs")}>Clubs</Button>
</div>

<style>
  div {
    --button-pad: 0.4em;
    display: grid;
    grid-template-columns: auto auto auto;
    gap: 0.35rem;
    --button-text: min(1.05rem, 4.4vw);
    margin-bottom: 0.15rem;
    white-space: nowrap;
  }
</style>
