# What each kind of event means.
absorb: a barrier soaks up damage
announce: an entry of the timeline comes due
apply: a status lands
arrive: a unit that was waiting joins the fight
barrier: a barrier is granted
block: a status stops a hit
break: a barrier, or a last block, is used up
brownout: a part gets less power than it asks for
charge: a side's command meter earns it a charge
clear: a fight of a gauntlet is won
collide: a push or pull on tiles is stopped short
complete: an action takes effect
control: a unit is disabled
damage: a hit lands
directive: a side gives a directive
displace: a unit is pushed or pulled into another slot or tile
dormant: a `unique` passive gives only its stats, since an ally has one first
earn: a feat adds to a command meter
edge: a unit reaches the edge of the plane
end: the fight ends
engage: a unit takes a new foe
evidence: a pursuer sights its foe, loses sight of it, or has news of it
expire: a status runs out
expose: a unit loses its protector
fade: terrain runs out, or makes room for newer
fall: a unit falls
fizzle: an action comes to nothing
gain: a pool is added to
grow: stats change for good
heal: a heal lands
hook: a hook fires
initiative: a unit gets its place in the order of turns
intercept: a protector takes part of a hit
interrupt: an action or a retreat is cut off
knock: a unit is pushed or pulled on the plane
launch: a missile, a delayed effect or an invoked ability sets off
lay: terrain is laid, or turned into another kind
leave: a unit leaves the fight for good, without falling
loadout: a unit changes into another loadout
lost: a downed unit passes beyond rescue
operate: a part's tier, throttle or override is changed
overheal: a heal exceeds the HP missing
phase: a pursuer enters a phase of engagement
pulse: a status or terrain pulses
react: a reaction is set off
refuse: something does not happen, for one reason
remove: a status is taken off
report: an effect reports a word
reset: a cooldown is ended or shortened
rest: a side rests in a gauntlet
restart: a part that had shut down can run again
restore: a part that was short of power is fed in full
retarget: an action turns to another target
retreat: a side begins to retreat
reveal: a unit's intent is shown
revive: a downed unit gets up
round: a round starts
search: a pursuer sets out for a viewpoint, inspects one, or stops searching
setback: a cast is held up, or a channel cut short
shift: a unit moves willingly
shutdown: a part can no longer run
skip: a unit loses its turn
spend: a pool is paid from or drained
stage: a new stage begins, and every pursuer starts afresh
standing_order: a standing order is turned on or off
start: the fight starts
summon: a unit is summoned
transform: a unit changes form
turn: a unit's turn starts
use: a unit starts an action
wait: a unit that is ready has no usable row
wave: a fight of a gauntlet starts
wreck: terrain loses the last of its HP
