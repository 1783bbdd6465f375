package countytown

// styles holds China's usual style, then Japan's. TestTune rewrites this file.
var styles = [2]style{
	{
		chineseStep: 0.317, chinesePower: 0.348, garrisonStep: 2.48, garrisonPower: 0.991, reliefStep: 2.4, reliefPower: 3.34,
		raidersInside: 3.36, raidersOutside: 13.7, raidersHit: 0.289, shellWorth: 0.254, lateThrift: 1.28, townGround: 0.329,
		lateTownGround: 0.505, ringGround: 0.969, openGround: 0.317, repulseCost: 0.264, oneExit: 0.218, optimism: 2.72,
		threatScale: 1.04, caution: 0.328, trapRisk: 0.247, sting: 0.819, holdWall: 0.27, holdFacedWall: 1.98,
		holdCentre: 0.497, holdRing: 1.15, holdIdle: 0.337, lateHold: 1.43, inside: 0.0263, rest: 0.305,
		haste: 0.113, powerHaste: 0.118, sealRing: 0.785, guardRing: 0.145, screen: 0.0397, screenFall: 0.729,
		cage: 1.19, wideCage: 0.25, hunt: 0.275, hunters: 3.35,
	},
	{
		chineseStep: 0.391, chinesePower: 0.828, garrisonStep: 2.14, garrisonPower: 0.995, reliefStep: 1.01, reliefPower: 0.551,
		raidersInside: 4.6, raidersOutside: 9.83, raidersHit: 0.714, shellWorth: 0.303, lateThrift: 0.571, townGround: 2.45,
		lateTownGround: 9.87, ringGround: 1.23, openGround: 0.576, repulseCost: 0.244, oneExit: 0.204, optimism: 1.3,
		threatScale: 0.707, caution: 0.32, trapRisk: 0.193, sting: 1.23, holdWall: 0.439, holdFacedWall: 0.485,
		holdCentre: 0.795, holdRing: 0.409, holdIdle: 0.395, lateHold: 1.95, inside: 1.66, rest: 0.971,
		haste: 0.115, powerHaste: 0.105, zoneToll: 0.919, freedom: 20.5, pursuit: 0.446, homesick: 3.52,
		bolt: 0.741, escort: 0.724,
	},
}
