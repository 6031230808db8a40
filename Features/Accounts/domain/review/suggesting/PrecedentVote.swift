/// Lets a payee's precedents vote on where a new row goes. Those with a like amount, in the same
/// account and of a recent date count most.
///
///     APPLE.COM/BILL    -2.99  Subscriptions   every month
///     APPLE.COM/BILL  -849.00  Electronics     once
///
/// A new row of -2.99 goes to Subscriptions, and one of -1,099.00 to Electronics.
struct PrecedentVote {
    /// The winner needs this share of the votes to be beyond doubt.
    private static let clearShare = 0.9
    /// An amount more than four times any earlier one, or under a quarter, may be something else.
    private static let leastUsualRatio = 0.25

    /// A merely similar amount counts at most this much beside the very same one.
    private static let weightOfSimilarAmount = 0.4
    /// A precedent with quite another amount still has a small say.
    private static let weightOfAnyAmount = 0.002
    /// Money in and money out with one payee are often different things, as wages and the canteen.
    private static let weightOfOtherSign = 0.05
    private static let weightOfOtherAccount = 0.3
    /// A precedent that is this many days older than the payee's latest counts half.
    private static let daysToHalfWeight = 180.0
    /// A precedent that is just like the row takes this share off all older ones. So two new
    /// choices for a monthly bill outweigh any number of old ones.
    private static let fadingAfterLikePrecedent = 0.35

    let winner: Filing
    /// Whether hardly anything speaks against the winner.
    let isClear: Bool
    /// Whether the winner has had an amount of this sign and about this size.
    let hasUsualAmount: Bool

    /// `precedents` must have the newest first. There is no vote without any.
    init?(on row: PayeeRow, among precedents: [Precedent]) {
        let tallies = Self.tallies(for: row, among: precedents)
        guard let best = tallies.max(by: { first, second in first.votes < second.votes }) else {
            return nil
        }
        let allVotes = tallies.reduce(0) { sum, tally in sum + tally.votes }

        winner = best.filing
        isClear = best.votes >= allVotes * Self.clearShare
        hasUsualAmount = best.hasUsualAmount
    }

    private struct Tally {
        let filing: Filing
        var votes = 0.0
        var hasUsualAmount = false
    }

    private static func tallies(for row: PayeeRow, among precedents: [Precedent]) -> [Tally] {
        let latestDay = precedents.first?.day ?? 0
        var tallies: [Tally] = []
        var strength = 1.0

        for precedent in precedents {
            let likeness = likeness(of: row, to: precedent)
            let age = Double(latestDay - precedent.day) / daysToHalfWeight

            let place = tallies.firstIndex { $0.filing == precedent.filing } ?? tallies.count
            if place == tallies.count {
                tallies.append(Tally(filing: precedent.filing))
            }
            tallies[place].votes += likeness * strength / (1 + age * age)
            if isSameWay(row, precedent), ratio(row, precedent) >= leastUsualRatio {
                tallies[place].hasUsualAmount = true
            }
            strength *= 1 - fadingAfterLikePrecedent * likeness
        }
        return tallies
    }

    /// From 0 to 1, by all but the text and the date.
    private static func likeness(of row: PayeeRow, to precedent: Precedent) -> Double {
        var likeness = 1.0
        if row.amount.magnitude != precedent.amount.magnitude {
            let ratio = ratio(row, precedent)
            likeness = weightOfAnyAmount + weightOfSimilarAmount * ratio * ratio * ratio
        }
        if !isSameWay(row, precedent) {
            likeness *= weightOfOtherSign
        }
        if row.accountID != precedent.accountID {
            likeness *= weightOfOtherAccount
        }
        return likeness
    }

    private static func isSameWay(_ row: PayeeRow, _ precedent: Precedent) -> Bool {
        (row.amount < 0) == (precedent.amount < 0)
    }

    /// The smaller amount over the larger.
    private static func ratio(_ row: PayeeRow, _ precedent: Precedent) -> Double {
        let smaller = min(row.amount.magnitude, precedent.amount.magnitude)
        let larger = max(row.amount.magnitude, precedent.amount.magnitude)
        return larger == 0 ? 1 : Double(smaller) / Double(larger)
    }
}
