<!-- @component Reads out what `notices.announce` is given. -->
<script lang="ts">
  import { notices } from "../player/notices.svelte";
</script>

<div class="unseen" role="log" aria-live="polite" aria-label="What has happened">
  {#each notices.spoken as { id, text } (id)}<p>{text}</p>{/each}
</div>

<style>
  div {
    top: 0;
  }
</style>
