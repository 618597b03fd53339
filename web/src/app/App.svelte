<script lang="ts">
  import { setSound } from "../art/sound";
  import { me } from "../player/guest.svelte";
  import Everywhere from "../screens/online/Everywhere.svelte";
  import { quincy } from "../screens/quincy/game.svelte";
  import QuincyTable from "../screens/quincy/QuincyTable.svelte";
  import Title from "../screens/title/Title.svelte";
  import Loading from "../ui/page/Loading.svelte";
  import { router } from "../ui/router.svelte";
  import Announcer from "./Announcer.svelte";
  import Banner from "./Banner.svelte";
  import Dialogs from "./Dialogs.svelte";
  import Lazy from "./Lazy.svelte";
  import { ROUTES } from "./routes";
  import TapShield from "./TapShield.svelte";

  const section = $derived(router.path.split("/")[1]);
  const load = $derived(Object.hasOwn(ROUTES, section) ? ROUTES[section] : null);

  $effect(() => setSound(me.settings.sound));
</script>

{#if !quincy.known}
  <Loading />
{:else if load}
  {#key load}<Lazy {load} />{/key}
{:else if quincy.seated}
  <QuincyTable />
{:else}
  <Title />
{/if}
<Dialogs />
<Everywhere />
<Banner />
<Announcer />
<TapShield />
