<!-- @component The running count, on a painted wooden counter. -->
<script lang="ts">
  const { count }: { count: number } = $props();
</script>

<p class="paper"><span>count</span> <b data-count>{count}</b></p>

<style>
  p {
    display: grid;
    flex: none;
    place-content: center;
    width: 1em;
    height: 1em;
    border-radius: 50%;
    outline: 2px solid var(--red);
    outline-offset: -0.07em;
    box-shadow:
      0 0.04em 0 #9c8355,
      0 0.07em 0.1em #0008;
    font-size: var(--counter, 4.8rem);
    line-height: 0.95;
    text-align: center;
  }
  span {
    font-size: max(0.18em, 11px);
    font-weight: 700;
  }
  b {
    font-size: 0.44em;
    font-weight: 800;
  }
</style>
