<!-- @component /slow/ID -->
<script lang="ts">
  import { router } from "../../ui/router.svelte";
  import Visit from "./Visit.svelte";

  const id = $derived(router.path.split("/")[2] ?? "");
</script>

{#key id}<Visit {id} />{/key}
