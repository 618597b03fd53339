<script lang="ts">
  import Heading from "../../ui/dialog/Heading.svelte";
</script>

<Heading>Tips for beginners</Heading>
<ul>
  <li>
    <b>Fives are precious.</b> Sixteen cards count ten, and each makes fifteen with a five. Keep fives
    out of the other player’s crib.
  </li>
  <li>
    <b>A four is a safe lead,</b> as no one card can bring it to fifteen. A five is a poor one.
  </li>
  <li><b>Avoid leaving the count at 5 or 21.</b> Any ten or court card then scores two.</li>
  <li><b>Feed your own crib</b> fives, pairs, and two cards that make fifteen.</li>
  <li><b>Starve the other crib</b> with cards far apart, such as a king and a seven.</li>
</ul>
