@testable import Accounts

extension Household {
    func syncBank(with remote: any AccountRemoteSource) -> SyncBankUseCase {
        let downloader = BankDownloader(remote: remote, books: books, time: time)
        return SyncBankUseCase(syncer: BankSyncer(downloader: downloader, books: books, time: time))
    }
}
