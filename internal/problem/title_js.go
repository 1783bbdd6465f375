package problem

// titleOf gives no title in a browser, where nothing shows one.
func titleOf(int) string { return "" }
