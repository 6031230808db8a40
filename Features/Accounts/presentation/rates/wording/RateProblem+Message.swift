import CorePresentation

extension RateProblem {
    /// The cause and then the remedy.
    var message: String {
        switch self {
        case .invalidRate(let text):
            "'\(text)' is not a rate. Write a number above zero, such as 1.085 or 65000, with a "
                + "point, no thousands marks and at most \(RateValue.mostDigits) digits."
        case .sameCurrency(let currency):
            "Both sides of the rate are \(currency.code). Give two different currencies."
        case .missing(let rates):
            rates.map(\.message).joined(separator: "\n")
                + "\n\(Command.mention("rate sync")) fetches the rates that the ECB has."
        case .unknownRate(let pair, let day):
            "There is no rate between \(pair.first.code) and \(pair.second.code)"
                + (day.map { " of \($0)" } ?? "")
                + ". \(Command.mention("rate list")) shows the rates."
        case .nonePublished:
            "The ECB sent no rates. Try again later."
        }
    }
}

extension MissingRate {
    /// Names the pair, the day and the command that gives it a rate.
    var message: String {
        "There is no rate from \(from.code) to \(to.code) on or before \(day). "
            + "\(ExchangeRate.commandToSet(from: from, to: to, on: day)) sets one."
    }
}
