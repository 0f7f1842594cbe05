class Router {
  path = $state(location.pathname);
  search = $state(location.search);

  constructor() {
    addEventListener('popstate', () => this.#read());
    addEventListener('click', (event) => this.#follow(event));
  }

  query(name: string): string | null {
    return new URLSearchParams(this.search).get(name);
  }

  go(address: string, { replace = false } = {}): void {
    history[replace ? 'replaceState' : 'pushState'](null, '', address);
    this.#read();
    scrollTo(0, 0);
  }

  #read(): void {
    this.path = location.pathname;
    this.search = location.search;
  }

  #follow(event: MouseEvent): void {
    const link = (event.target as Element).closest('a');
    if (!link || link.origin !== location.origin || link.pathname.startsWith('/api/')) return;
    if (link.target || link.download || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)
      return;
    event.preventDefault();
    this.go(link.href, { replace: link.href === location.href });
  }
}

export const router = new Router();
