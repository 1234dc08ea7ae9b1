// Enough of libttt for a game, through P/Invoke. Copy this file into a Unity or Godot project.
using System;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;

namespace Ttt
{
    public enum Mark { Empty = 0, X = 1, O = 2 }

    public enum Option { Nodes = 1, Milliseconds = 2, Level = 5 }

    /// <summary>A call that the library refused. It changed nothing.</summary>
    public sealed class TttException : Exception
    {
        internal TttException(int status)
            : base(Marshal.PtrToStringAnsi(Native.ttt_strerror(status))) { }
    }

    /// <summary>A board on which X starts. Spaces have names such as "h8".</summary>
    public sealed class Game : IDisposable
    {
        private const int NotationGomoku = 4, StyleGomoku = 3;
        internal readonly GameHandle Handle;

        public Game(int rows, int cols, int lineLength) =>
            Native.Check(Native.ttt_game_new_mnk(rows, cols, lineLength, 0, out Handle));

        /// <summary>The side to move, or Empty once the game is over.</summary>
        public Mark Turn => (Mark)Native.ttt_current_turn(Handle);

        /// <summary>Empty in progress and in a draw.</summary>
        public Mark Winner => (Mark)Native.ttt_winner(Handle);

        /// <summary>Marks a space for the side to move.</summary>
        public void Play(string name)
        {
            // C reads as far as the first NUL, which must be the one at the end.
            byte[] text = Encoding.UTF8.GetBytes(name.Replace('\0', '?') + '\0');
            int space = Native.Check(Native.ttt_parse_space(Handle, NotationGomoku, text));
            Native.Check(Native.ttt_mark_space(Handle, space, (int)Turn));
        }

        public string NameOf(int space) => Native.ReadText((text, capacity) =>
            Native.ttt_format_space(Handle, NotationGomoku, space, text, capacity));

        public override string ToString() => Native.ReadText((text, capacity) =>
            Native.ttt_format_board(Handle, StyleGomoku, text, capacity));

        public void Dispose() => Handle.Dispose();
    }

    /// <summary>The library's best player. The seed breaks ties, so that games vary.</summary>
    public sealed class Player : IDisposable
    {
        private const int KindBest = 2;

        // The field keeps the delegate from the garbage collector while C holds a pointer to it.
        private static readonly Native.Progress Hook = ShouldStop;
        private readonly PlayerHandle handle;

        public Player(ulong seed) =>
            Native.Check(Native.ttt_player_new(KindBest, seed, out handle));

        public void Set(Option option, long value) =>
            Native.Check(Native.ttt_player_set(handle, (int)option, value));

        /// <summary>Names a space to play. Once cancelled, it names the best so far.</summary>
        public string Choose(Game game, CancellationToken token = default(CancellationToken))
        {
            GCHandle user = GCHandle.Alloc(token);
            try
            {
                Native.Check(Native.ttt_player_set_progress(handle, Hook, GCHandle.ToIntPtr(user)));
                return game.NameOf(Native.Check(Native.ttt_player_choose(handle, game.Handle)));
            }
            finally
            {
                user.Free();
            }
        }

        public void Dispose() => handle.Dispose();

        // Unity's IL2CPP lets C call only a static method that has this attribute.
#if ENABLE_IL2CPP
        [AOT.MonoPInvokeCallback(typeof(Native.Progress))]
#endif
        private static int ShouldStop(long nodes, IntPtr user) =>
            ((CancellationToken)GCHandle.FromIntPtr(user).Target).IsCancellationRequested ? 1 : 0;
    }

    // A SafeHandle frees its object once, and never while a call on another thread is using it.
    internal sealed class GameHandle : SafeHandle
    {
        public GameHandle() : base(IntPtr.Zero, ownsHandle: true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.ttt_game_free(handle);
            return true;
        }
    }

    internal sealed class PlayerHandle : SafeHandle
    {
        public PlayerHandle() : base(IntPtr.Zero, ownsHandle: true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.ttt_player_free(handle);
            return true;
        }
    }

    internal static class Native
    {
        // On iOS, the library is linked into the program.
#if UNITY_IOS && !UNITY_EDITOR
        private const string Library = "__Internal";
#else
        private const string Library = "ttt";
#endif
        private const CallingConvention Cdecl = CallingConvention.Cdecl;

        [UnmanagedFunctionPointer(Cdecl)]
        internal delegate int Progress(long nodes, IntPtr user);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern IntPtr ttt_strerror(int status);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int ttt_game_new_mnk(
            int rows, int cols, int k, int rules, out GameHandle game);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern void ttt_game_free(IntPtr game);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int ttt_mark_space(GameHandle game, int space, int mark);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int ttt_current_turn(GameHandle game);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int ttt_winner(GameHandle game);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int ttt_parse_space(GameHandle game, int notation, byte[] text);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int ttt_format_space(
            GameHandle game, int notation, int space, [Out] byte[] text, int capacity);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int ttt_format_board(
            GameHandle game, int style, [Out] byte[] text, int capacity);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int ttt_player_new(int kind, ulong seed, out PlayerHandle player);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern void ttt_player_free(IntPtr player);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int ttt_player_set(PlayerHandle player, int option, long value);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int ttt_player_set_progress(
            PlayerHandle player, Progress progress, IntPtr user);
        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int ttt_player_choose(PlayerHandle player, GameHandle game);

        // Returns a result, and throws a status.
        internal static int Check(int result) =>
            result >= 0 ? result : throw new TttException(result);

        // Calls `write` with a buffer and its capacity: once for the length, and once for the text.
        internal static string ReadText(Func<byte[], int, int> write)
        {
            var text = new byte[Check(write(null, 0)) + 1];
            return Encoding.UTF8.GetString(text, 0, Check(write(text, text.Length)));
        }
    }
}
