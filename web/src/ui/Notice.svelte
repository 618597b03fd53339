<!-- @component Sentences that float over the screen. They move nothing, and take no taps. -->
<script lang="ts">
  interface Props {
    /** Empty ones and repeats are left out. */
    texts: string[];
    role: "status" | "alert";
    /** Above the shelf, and not under the toolbar. */
    low?: boolean;
  }
  const { texts, role, low }: Props = $props();
</script>

<div {role} class={{ low }}>
  {#each new Set(texts.filter(Boolean)) as text (text)}<p class="paper">{text}</p>{/each}
</div>

<style>
  div {
    position: fixed;
    z-index: 20;
    inset: calc(var(--safe-top) + var(--touch) + 0.6rem) 0.5rem auto;
    display: grid;
    gap: 0.3rem;
    justify-items: center;
    pointer-events: none;
  }
  .low {
    inset-block: auto calc(var(--safe-bottom) + var(--touch) + 1.6rem);
  }
  p {
    max-width: 34rem;
    padding: 0.5rem 1.1rem;
    border: 2px solid var(--gold);
    border-radius: 0.6rem;
    box-shadow: var(--raised);
    font-weight: 700;
    text-align: center;
  }
</style>
