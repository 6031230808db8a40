/// What the bank has sent for a sync, before any of it is in the books.
struct PendingSync: Sendable {
    let download: BankDownload
    let target: DownloadMerger.Target
    let schedule: SyncSchedule
    var lookalikes: Lookalikes?
}
