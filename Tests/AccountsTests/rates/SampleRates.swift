import CoreNetwork
import Foundation
import TestSupport
import Testing

@testable import Accounts

func euros(_ cents: Int) -> Money {
    Money(cents, .euro)
}

extension ExchangeRate {
    /// Reads "EUR USD 1.10 2026-03-01".
    static func sample(_ text: String, _ source: Source = .manual) throws -> ExchangeRate {
        let words = text.split(separator: " ").map(String.init)
        return try ExchangeRate(
            from: Currency(words[0]),
            to: Currency(words[1]),
            value: RateValue(typed: words[2]),
            date: day(words[3]),
            source: source
        )
    }
}

extension LoopbackServer {
    /// Stands in for the ECB, with this text as its history.
    static func ecb(_ csv: String) throws -> LoopbackServer {
        let archive = Data(ZipBuilder.archive(of: ["eurofxref-hist.csv": csv]))
        return try LoopbackServer { request in
            guard request.path == "/eurofxref-hist.zip" else { return .text("", status: 404) }
            return .whole(HTTPResponse(status: 200, headers: [:], body: archive))
        }
    }
}
