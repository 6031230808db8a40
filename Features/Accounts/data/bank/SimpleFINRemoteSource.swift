import CoreDomain
import CoreFiles
import CoreNetwork
import Foundation

/// Speaks SimpleFIN. The access URL holds the password, so it lives in the secrets file and never leaves this type.
struct SimpleFINRemoteSource: AccountRemoteSource {
    let secrets: SecretsFile
    let transport: any HTTPTransport
    let time: any TimeSource

    func isConnected() async -> Result<Bool, AccountsError> {
        await .catching { try accessURL() != nil }
    }

    func connect(token: String) async -> Result<Void, AccountsError> {
        await .catching {
            guard let claimURL = Self.address(inToken: token) else {
                throw AccountsError.bank(.invalidToken)
            }
            // The token works once, so find out first whether its answer can be kept.
            try secrets.write("")
            try secrets.delete()
            let claim = Endpoint(.post, "") { String(decoding: $0, as: UTF8.self).trimmed }
            let access = try await client(claimURL).send(claim).mapError {
                Self.error($0, forbidden: .tokenRefused)
            }
            .get()
            guard Self.isAddress(access) else {
                throw NetworkError.unreadable.fault(service: Self.name)
            }
            try secrets.write(access)
        }
    }

    func disconnect() async -> Result<Void, AccountsError> {
        await .catching { try secrets.delete() }
    }

    func fetch(_ days: ClosedRange<CalendarDay>?, only account: RemoteAccount.ID?) async -> Result<
        BankReply, AccountsError
    > {
        await .catching {
            guard let access = try accessURL() else { throw AccountsError.bank(.notConnected) }
            var query =
                days.map { days in
                    [
                        "start-date": days.lowerBound.ordinal,
                        "end-date": days.upperBound.ordinal + 1,
                    ].mapValues {
                        String($0 * 86_400)
                    }
                } ?? ["balances-only": "1"]
            query["account"] = account?.account
            var reply = try await client(access).send(
                Endpoint<AccountSetDTO>.get("accounts", query: query)
            )
            .mapError { Self.error($0, forbidden: .accessRevoked) }.get().entity(today: time.today)
            reply.messages = reply.messages.map { Self.hiding(access, in: $0).tidied }
            return reply
        }
    }

    private static let name = "The SimpleFIN server"

    private func accessURL() throws -> String? {
        try secrets.read().flatMap { $0.isEmpty ? nil : $0 }
    }

    /// One attempt only, because each counts against the day's allowance.
    private func client(_ address: String) -> APIClient {
        APIClient(
            baseURL: address,
            limits: .init(deadline: .seconds(60), attempts: 1),
            transport: transport,
            time: time
        )
    }

    private static func error(_ error: NetworkError, forbidden: BankProblem) -> AccountsError {
        switch error {
        case .status(402): .bank(.paymentDue)
        case .status(401), .status(403): .bank(forbidden)
        default: .fault(error.fault(service: name))
        }
    }

    /// Takes Base64 as it gets pasted: wrapped, unpadded or in the alphabet for URLs.
    private static func address(inToken token: String) -> String? {
        let plain = String(
            token.filter { !$0.isWhitespace && $0 != "=" }.map {
                $0 == "-" ? "+" : $0 == "_" ? "/" : $0
            }
        )
        let data = Data(
            base64Encoded: plain + String(repeating: "=", count: (4 - plain.count % 4) % 4)
        )
        return data.map { String(decoding: $0, as: UTF8.self).trimmed }.flatMap {
            isAddress($0) ? $0 : nil
        }
    }

    private static func isAddress(_ text: String) -> Bool {
        text.wholeMatch(of: /https?:\/\/[!-~]+/) != nil
    }

    /// A server may quote the request in its message.
    private static func hiding(_ access: String, in message: String) -> String {
        let parts = URLComponents(string: access)
        return [access, parts?.percentEncodedPassword, parts?.password].compactMap(\.self).filter {
            $0.count > 3
        }
        .reduce(message) { $0.replacing($1, with: "…") }
    }
}
