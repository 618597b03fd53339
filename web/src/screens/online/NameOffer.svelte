<!-- @component For a player who has yet to choose a name. It stays once they have, to say so. -->
<script lang="ts">
  import NameField from "../../dialogs/settings/NameField.svelte";
  import { me } from "../../player/guest.svelte";

  const unnamed = !me.guest?.named;
</script>

{#if unnamed}<div><NameField /></div>{/if}

<style>
  div {
    margin-top: 0.5rem;
  }
</style>
