import CorePresentation

extension RateAction {
    /// What was done, as a sentence without its full stop.
    var summary: String {
        switch self {
        case .set(let rate) where rate.source == .undated:
            "Set \(rate.equation) from \(rate.date), and for earlier days with no rate"
        case .set(let rate):
            "Set \(rate.equation) from \(rate.date)"
        case .removed(let rates) where rates.count == 1:
            "Removed the rate \(rates[0].equation) of \(rates[0].date)"
        case .removed(let rates):
            "Removed \(rates.count.counting("rate"))"
        case .synced(let newRates):
            "Synced exchange rates (\(newRates.grouped) new)"
        }
    }
}
