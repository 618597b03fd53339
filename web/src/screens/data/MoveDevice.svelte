<script lang="ts">
  import { me } from "../../player/guest.svelte";
  import Done from "./Done.svelte";
  import GetCode from "./GetCode.svelte";
  import { restartedFor } from "./restart";
  import UseCode from "./UseCode.svelte";

  const moved = restartedFor("moved");
</script>

{#if moved}<Done>Welcome, {me.guest?.name}. Your games are on this device now.</Done>{/if}
<p><b>On the device that has your games,</b> get a code.</p>
<GetCode />
<UseCode><b>On the new device,</b> open Your data and type the code.</UseCode>
<p class="aside">
  Games and puzzles already on the new device are added to yours, and the old device keeps working.
</p>
