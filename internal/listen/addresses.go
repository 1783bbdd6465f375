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
		return networkURLs(l.bound(), interfaceAddresses())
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

// An interfaceAddress is one address of a network interface.
type interfaceAddress struct {
	name    string
	address netip.Addr
}

func interfaceAddresses() (candidates []interfaceAddress) {
	interfaces, _ := net.Interfaces() // without them there is just nothing to suggest
	for _, each := range interfaces {
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && each.Flags&net.FlagRunning != 0 {
				candidates = append(candidates, interfaceAddress{each.Name, prefix.Addr()})
			}
		}
	}
	return candidates
}

func networkURLs(bound netip.AddrPort, candidates []interfaceAddress) (urls []string) {
	if !bound.Addr().IsUnspecified() {
		candidates = []interfaceAddress{{address: bound.Addr()}}
	}
	candidates = slices.DeleteFunc(candidates, func(c interfaceAddress) bool { return !c.address.IsGlobalUnicast() })
	slices.SortStableFunc(candidates, func(a, b interfaceAddress) int { return cmp.Compare(a.rank(), b.rank()) })
	for _, c := range candidates {
		// A computer has many IPv6 addresses, and nobody types one who has a choice.
		if c.address.Is4() || len(urls) == 0 {
			urls = append(urls, "http://"+netip.AddrPortFrom(c.address, bound.Port()).String())
		}
	}
	return urls
}

// rank is lower for an address that friends in the same home are likelier to reach.
func (a interfaceAddress) rank() int {
	virtual := slices.ContainsFunc([]string{"docker", "br-", "virbr", "veth", "vEthernet", "vmnet", "vboxnet"},
		func(prefix string) bool { return strings.HasPrefix(a.name, prefix) })
	switch {
	case a.address.Is6():
		return 3
	case virtual:
		return 2
	case !a.address.IsPrivate():
		return 1
	}
	return 0
}
