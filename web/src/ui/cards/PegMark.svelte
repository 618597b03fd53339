<!-- @component The head of a player's peg: round and blue for mine, pointed and red for theirs. -->
<script lang="ts">
  const { mine }: { mine: boolean } = $props();
</script>

<span class={{ mine }}></span>

<style>
  span {
    display: inline-block;
    flex: none;
    width: 0.62em;
    height: 0.62em;
    background: var(--theirs);
    rotate: 45deg;
  }
  .mine {
    width: 0.7em;
    height: 0.7em;
    border-radius: 50%;
    background: var(--mine);
  }
</style>
