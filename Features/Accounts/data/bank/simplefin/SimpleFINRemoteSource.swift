import CoreDomain
import CoreFiles
import CoreNetwork
import Foundation

/// Speaks SimpleFIN. The access URL holds a password, so it is kept only in the secrets file.
struct SimpleFINRemoteSource: AccountRemoteSource {
    static let secondsPerDay = 86_400

    private static let serviceName = "The SimpleFIN server"
    /// The server may be slow, because it asks the banks. A retry would be a request that the
    /// day's allowance has not counted, so there is none.
    private static let limits = APIClient.Limits(deadline: .seconds(60), attempts: 1)

    let secrets: SecretsFile
    let transport: any HTTPTransport
    let time: any TimeSource

    func isConnected() async -> Result<Bool, AccountsError> {
        await .catching { try storedSecret() != nil }
    }

    func connect(token: SetupToken) async -> Result<Void, AccountsError> {
        await .catching {
            guard let claimAddress = SimpleFINAddress(token: token) else {
                throw AccountsError.bank(.invalidToken)
            }
            // The token works once, so find out first whether its answer can be kept.
            try secrets.write("")
            try secrets.delete()

            let claim = Endpoint(.post, "") { String(decoding: $0, as: UTF8.self) }
            let answer = try await send(claim, to: claimAddress, ifForbidden: .tokenRefused)
            guard let access = SimpleFINAddress(answer) else {
                throw NetworkError.unreadable.fault(service: Self.serviceName)
            }
            try secrets.write(access.url)
        }
    }

    func disconnect() async -> Result<Void, AccountsError> {
        await .catching { try secrets.delete() }
    }

    func fetch(
        _ days: ClosedRange<CalendarDay>?,
        only accountID: String?
    ) async -> Result<BankReply, AccountsError> {
        await .catching {
            let access = try accessAddress()
            var query = Self.query(for: days)
            query["account"] = accountID

            let endpoint = Endpoint<AccountSetDTO>.get("accounts", query: query)
            let accountSet = try await send(endpoint, to: access, ifForbidden: .accessRevoked)
            return accountSet.reply(today: time.today, hiding: access)
        }
    }

    private func storedSecret() throws -> String? {
        guard let secret = try secrets.read(), !secret.isEmpty else { return nil }
        return secret
    }

    private func accessAddress() throws -> SimpleFINAddress {
        guard let secret = try storedSecret() else { throw AccountsError.bank(.notConnected) }
        guard let address = SimpleFINAddress(secret) else {
            throw NetworkError.invalidAddress.fault(service: Self.serviceName)
        }
        return address
    }

    /// The server includes the start and leaves out the end.
    private static func query(for days: ClosedRange<CalendarDay>?) -> [String: String] {
        guard let days else { return ["balances-only": "1"] }

        let start = days.lowerBound.ordinal * secondsPerDay
        let end = (days.upperBound.ordinal + 1) * secondsPerDay
        return ["start-date": String(start), "end-date": String(end)]
    }

    private func send<Reply>(
        _ endpoint: Endpoint<Reply>,
        to address: SimpleFINAddress,
        ifForbidden problem: BankProblem
    ) async throws(AccountsError) -> Reply {
        let client = APIClient(
            baseURL: address.url,
            limits: Self.limits,
            transport: transport,
            time: time
        )
        switch await client.send(endpoint) {
        case .success(let reply):
            return reply
        case .failure(.status(402)):
            throw .bank(.paymentDue)
        case .failure(.status(401)), .failure(.status(403)):
            throw .bank(problem)
        case .failure(let error):
            throw .fault(error.fault(service: Self.serviceName))
        }
    }
}
