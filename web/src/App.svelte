<h1>Chickadee Hill Cribbage</h1>
