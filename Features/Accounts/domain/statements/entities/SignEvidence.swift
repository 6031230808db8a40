/// What a file shows about whether its negative amounts are money out.
enum SignEvidence: Sendable {
    /// Words such as "debit" give the direction.
    case stated
    /// The balance gives it, which is the wrong way round if a card's debt is written positive.
    case followsBalance
    /// Only signs give it, and the payees agree with them.
    case plausible
    /// Only signs give it.
    case unconfirmed
    /// Only signs give it, and the file is a card's.
    case unconfirmedOnCard
    /// Only signs give it, and a card's "thank you" for a payment is negative.
    case negativeCardPayment
    /// Something in the file speaks against the signs as they are written.
    case doubtful
}
