<!-- @component The store's sign, while a screen loads or after it has failed to. -->
<script lang="ts">
  import Logo from "../../art/Logo.svelte";
  import Wall from "../../art/scenery/Wall.svelte";
  import Button from "../controls/Button.svelte";

  const { failed = false }: { failed?: boolean } = $props();
</script>

<main>
  <Wall />
  <div class={["notice", { failed }]}>
    <div class="logo"><Logo /></div>
    <h1>{failed ? "That page could not be fetched." : "Opening the store…"}</h1>
    {#if failed}<Button tone="gold" big onclick={() => location.reload()}>Try again</Button>{/if}
  </div>
</main>

<style>
  main {
    position: relative;
    height: 100dvh;
  }
  .notice {
    position: absolute;
    inset: 0;
    display: grid;
    gap: 1rem;
    place-content: center;
    justify-items: center;
  }
  /* A quick load shows only the wall, and no flash of words. */
  .notice:not(.failed) {
    animation: late 600ms steps(1, end);
  }
  .logo {
    width: min(80vw, 80dvh, 26rem);
    aspect-ratio: 2;
  }
  h1 {
    font-size: 1.2rem;
  }
  @keyframes late {
    from {
      visibility: hidden;
    }
  }
</style>
