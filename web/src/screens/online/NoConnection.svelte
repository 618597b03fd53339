<!-- @component In the lobby's place, for a player who has opened the game with no connection. -->
<script lang="ts">
  import Button from "../../ui/controls/Button.svelte";
  import Actions from "../../ui/page/Actions.svelte";
  import Page from "../../ui/page/Page.svelte";
  import Sheet from "../../ui/page/Sheet.svelte";
  import { quincy } from "../quincy/game.svelte";
</script>

<Page title="Play Online" width={34}>
  <Sheet>
    <p role="status">
      Playing other people needs a connection. The lobby will open here as soon as there is one.
    </p>
    <Actions><Button tone="gold" onclick={() => quincy.play()}>Play Quincy</Button></Actions>
  </Sheet>
</Page>
