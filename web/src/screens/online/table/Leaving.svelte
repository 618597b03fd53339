<!-- @component Asks before Leave gives a game or a match away, and says what it will cost. -->
<script lang="ts">
  import Confirm from "../Confirm.svelte";
  import { online } from "./game.svelte";

  const view = $derived(online.gameState.sync.latest!);
  const company = $derived(online.company!);

  const title = $derived.by(() => {
    if (online.decided) return "Give up the match?";
    return view.leaving_loses ? "Give up this game?" : "Leave the table?";
  });
  const cost = $derived.by(() => {
    // While the last count is on screen, the standing has yet to take this game in.
    const unless = view.phase === "over" ? "" : ", unless this game has ended it";
    const match = view.match ? " and the match," : "";
    if (online.decided) return `If you leave now, you give up the match${unless}.`;
    if (view.leaving_loses)
      return company.isTwo
        ? `If you leave now, you forfeit the game${match} and ${company.names} wins.`
        : `If you leave now, it counts as your loss${company.staying.length ? " alone" : ""}.`;
    if (online.begun) return "If you leave now, it does not count as a loss.";
    const all = company.isTwo ? "both" : "all";
    return `The game begins once you have ${all} cut. If you leave before then, it does not count.`;
  });
  const after = $derived.by(() => {
    if (!company.isTwo && company.staying.length) return "A computer player can take your chair.";
    return view.match && !online.decided && !view.leaving_loses ? "The match ends too." : "";
  });
</script>

<Confirm
  {title}
  no="Keep playing"
  onno={() => (online.confirming = false)}
  yes="Leave"
  icon="leave"
  onyes={() => online.leave()}
>
  {cost}
  {after}
</Confirm>
