package listen

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// LocalURL returns the address to open on this computer.
func (l *Listener) LocalURL() string {
	if l.certificates != nil {
		return l.FriendURLs()[0]
	}
	bound := l.bound()
	if bound.Addr().IsUnspecified() {
		bound = netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), bound.Port())
	}
	return "http://" + bound.String()
}

// FriendURLs returns the addresses that others can use, the likeliest first. On loopback there are none.
func (l *Listener) FriendURLs() []string {
	if l.certificates == nil {
		return networkURLs(l.bound(), networkCards())
	}
	_, port, _ := net.SplitHostPort(l.socket.Addr().String())
	var urls []string
	for _, domain := range l.domains {
		urls = append(urls, "https://"+strings.TrimSuffix(domain+":"+port, ":"+httpsPort))
	}
	return urls
}

func (l *Listener) bound() netip.AddrPort {
	bound, _ := netip.ParseAddrPort(l.socket.Addr().String())
	return bound
}

// A card is one address of a network interface.
type card struct {
	name    string
	address netip.Addr
}

func networkCards() (cards []card) {
	interfaces, _ := net.Interfaces() // without them there is just nothing to suggest
	for _, each := range interfaces {
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && each.Flags&net.FlagRunning != 0 {
				cards = append(cards, card{each.Name, prefix.Addr()})
			}
		}
	}
	return cards
}

func networkURLs(bound netip.AddrPort, cards []card) (urls []string) {
	if !bound.Addr().IsUnspecified() {
		cards = []card{{address: bound.Addr()}}
	}
	cards = slices.DeleteFunc(cards, func(c card) bool { return !c.address.IsGlobalUnicast() })
	slices.SortStableFunc(cards, func(a, b card) int { return cmp.Compare(a.rank(), b.rank()) })
	for _, c := range cards {
		// A computer has many IPv6 addresses, and nobody types one who has a choice.
		if c.address.Is4() || len(urls) == 0 {
			urls = append(urls, "http://"+netip.AddrPortFrom(c.address, bound.Port()).String())
		}
	}
	return urls
}

// rank is lower for an address that friends in the same home are likelier to reach.
func (c card) rank() int {
	virtual := slices.ContainsFunc([]string{"docker", "br-", "virbr", "veth", "vEthernet", "vmnet", "vboxnet"},
		func(prefix string) bool { return strings.HasPrefix(c.name, prefix) })
	switch {
	case c.address.Is6():
		return 3
	case virtual:
		return 2
	case !c.address.IsPrivate():
		return 1
	}
	return 0
}
