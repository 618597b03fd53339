<script lang="ts">
  import { setSound } from "./art/sound";
  import { me } from "./connection/guest.svelte";
  import Announcer from "./parts/Announcer.svelte";
  import Banner from "./parts/Banner.svelte";
  import { router } from "./router.svelte";
  import { ROUTES } from "./routes";
  import Dialogs from "./screens/dialogs/Dialogs.svelte";
  import Lazy from "./screens/Lazy.svelte";
  import { quincy } from "./screens/quincy/game.svelte";
  import QuincyTable from "./screens/quincy/QuincyTable.svelte";
  import Title from "./screens/Title.svelte";
  import Waiting from "./screens/Waiting.svelte";

  const section = $derived(router.path.split("/")[1]);
  const load = $derived(Object.hasOwn(ROUTES, section) ? ROUTES[section] : null);

  $effect(() => setSound(me.settings.sound));
</script>

{#if !quincy.known}
  <Waiting />
{:else if load}
  {#key load}<Lazy {load} />{/key}
{:else if quincy.seated}
  <QuincyTable />
{:else}
  <Title />
{/if}
<Dialogs />
<Banner />
<Announcer />
