demo-odds = Or type **odds** to see the chances first.
