"""Rules 18 to 21: challenge, hands, laying and volleys."""

from collections import Counter

from carrier_strike.frozen.copies import replace
from carrier_strike.rules.news import Fighter, Jettisoned, Volleys
from carrier_strike.rules.pieces import Side
from carrier_strike.rules.position import Dogfight, Phase, Position
from carrier_strike.rules.refusal import Refusal, Rule
from carrier_strike.rules.returning import head_home
from carrier_strike.rules.sea import Hex
from carrier_strike.rules.steps import Fight, Hands, Lay
from carrier_strike.text.wording import count

VOLLEYS = 5
MOST_EXTRA_CARDS = 3
PACK = tuple(card for card in range(1, 6) for _ in range(6))


def check_fight(position: Position, fight: Fight) -> None:
    position.own_plane_at(fight.at, Rule.CHALLENGE)
    target = position.planes.get(fight.target)
    if not target or target.side is position.turn:
        raise Refusal(Rule.CHALLENGE, f"there is no enemy plane on {fight.target}", [fight.target])
    reach, distance = position.rules.fight_range, fight.at.distance(fight.target)
    if distance not in reach:
        needed = f"exactly {reach[-1]}" if len(reach) == 1 else f"{reach[-1]} or less"
        far = count(distance, "hex", "hexes")
        reason = f"{fight.target} is {far} from {fight.at}; a dogfight needs {needed}"
        raise Refusal(Rule.CHALLENGE, reason, [fight.at, fight.target])


def challenge(position: Position, fight: Fight) -> Position:
    pair = {at: position.planes[at] for at in (fight.at, fight.target)}
    shown = {at: replace(plane, armed=False, shown=True) for at, plane in pair.items()}
    return replace(
        position.reporting(*(Jettisoned(plane.id) for plane in pair.values() if plane.armed)),
        phase=Phase.DEALING,
        planes={**position.planes, **shown},
        dogfight=Dogfight(_fighter(position, fight.at), _fighter(position, fight.target)),
        last_action_turn=position.turn_number,
    )


def _fighter(position: Position, at: Hex) -> Fighter:
    plane = position.planes[at]
    assert plane.rank, "a dogfight cannot be played out in a view that hides a rank"
    skill = sum(module.skill(plane) for module in position.rules.modules)
    return Fighter(plane.side, at, plane.rank, skill=skill)


def hand_sizes(dogfight: Dogfight) -> tuple[int, int]:
    attacker, defender = dogfight.attacker, dogfight.defender
    edge = attacker.rank + attacker.skill - defender.rank - defender.skill
    extra = min(abs(edge), MOST_EXTRA_CARDS)
    return VOLLEYS + extra * (edge > 0), VOLLEYS + extra * (edge < 0)


def check_hands(position: Position, hands: Hands) -> None:
    dogfight = position.dogfight
    assert dogfight
    sizes = hand_sizes(dogfight)
    if (len(hands.attacker), len(hands.defender)) != sizes:
        ranks = f"rank {dogfight.attacker.rank} attacks rank {dogfight.defender.rank}"
        if dogfight.attacker.skill != dogfight.defender.skill:
            ranks += " with pilots of unequal skill"
        raise Refusal(Rule.HANDS, f"{ranks}, so the hands are {sizes[0]} and {sizes[1]} cards")
    if Counter(hands.attacker + hands.defender) - Counter(PACK):
        raise Refusal(Rule.HANDS, "the pack has only the cards 1 to 5, six of each")


def deal_hands(position: Position, hands: Hands) -> Position:
    dogfight = position.dogfight
    assert dogfight
    dealt = Dogfight(
        replace(dogfight.attacker, hand=hands.attacker),
        replace(dogfight.defender, hand=hands.defender),
    )
    return replace(position, phase=Phase.LAYING, dogfight=dealt)


def check_lay(position: Position, lay: Lay) -> None:
    dogfight = position.dogfight
    assert dogfight
    fighter = dogfight.attacker if lay.by_attacker else dogfight.defender
    if fighter.laid:
        raise Refusal(Rule.LAYING, f"{fighter.side.called} has already laid its cards")
    if len(lay.cards) != VOLLEYS:
        raise Refusal(Rule.LAYING, f"each side lays {VOLLEYS} cards, not {len(lay.cards)}")
    if Counter[int | None](lay.cards) - Counter(fighter.hand):
        raise Refusal(Rule.LAYING, f"{fighter.side.called} can lay only cards from its own hand")


def lay_cards(position: Position, lay: Lay) -> Position:
    dogfight = position.dogfight
    assert dogfight
    if lay.by_attacker:
        dogfight = replace(dogfight, attacker=replace(dogfight.attacker, laid=lay.cards))
    else:
        dogfight = replace(dogfight, defender=replace(dogfight.defender, laid=lay.cards))
    if dogfight.attacker.laid and dogfight.defender.laid:
        return _shoot_down(position, _volleys(dogfight.attacker, dogfight.defender))
    return replace(position, dogfight=dogfight)


def _volleys(attacker: Fighter, defender: Fighter) -> Volleys:
    def higher(ours: int | None, theirs: int | None) -> Side | None:
        assert ours is not None and theirs is not None
        return None if ours == theirs else attacker.side if ours > theirs else defender.side

    takers = tuple(map(higher, attacker.laid, defender.laid))
    winner = higher(takers.count(attacker.side), takers.count(defender.side))
    return Volleys(replace(attacker, hand=()), replace(defender, hand=()), takers, winner)


def _shoot_down(position: Position, volleys: Volleys) -> Position:
    at = {fighter.side: fighter.at for fighter in (volleys.attacker, volleys.defender)}
    fallen = [at[side] for side in at if side is not volleys.winner]
    position = replace(
        position.reporting(volleys),
        phase=Phase.FLYING,
        planes=position.planes_without(*fallen),
        dogfight=None,
    )
    return head_home(position, at[volleys.winner]) if volleys.winner else position
