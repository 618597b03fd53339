<!-- @component The head of a side's peg: round and blue for mine, then a red diamond and a green triangle. -->
<script lang="ts">
  const { lane }: { lane: number } = $props();
</script>

<span class={["mine", "theirs", "third"][lane]}></span>

<style>
  span {
    display: inline-block;
    flex: none;
  }
  .mine {
    width: 0.7em;
    height: 0.7em;
    border-radius: 50%;
    background: var(--mine);
  }
  .theirs {
    width: 0.62em;
    height: 0.62em;
    background: var(--theirs);
    rotate: 45deg;
  }
  .third {
    width: 0.85em;
    height: 0.74em;
    background: var(--third);
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
  }
</style>
